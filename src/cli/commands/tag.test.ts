import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hibana } from '../../testing/command-line';
import { taggedTickets } from '../../testing/tagged-corpus';

const folder = mkdtempSync(join(tmpdir(), 'hibana-tag-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const rows = taggedTickets(200).map(
  ({ time, text, tags }) => `${new Date(time).toISOString().slice(0, 10)},${text},${tags[0]}\n`,
);
const tagged = file('tagged.csv', `date,text,queue\n${rows.join('')}`);
const fresh = file('fresh.csv', 'id,date,text\nx,2025-01-05,My parcel is stuck with the courier\n');
const training = ['--train', tagged, '--tags-column', 'queue'];

test('learns, saves, and suggests the same from the saved model', () => {
  const model = join(folder, 'model');
  const learnt = hibana(['tag', fresh, ...training, '--save', model, '--count', '2']);
  expect(JSON.parse(learnt.stdout)).toEqual({
    id: 'x',
    tags: ['shipping', expect.any(String)],
    confidences: [expect.closeTo(0.9, 0), expect.closeTo(0, 0)],
  });
  expect(hibana(['tag', fresh, '--model', model, '--count', '2', '--threads', '1']).stdout).toBe(
    learnt.stdout,
  );

  const bytes = readFileSync(model);
  const newer = Buffer.concat([Buffer.from('hibana model 2'), bytes.subarray(14)]);
  for (const [contents, cause] of [
    [bytes.subarray(0, -20), /damaged/],
    [newer, /newer/],
    ['a,b', /not a Hibana/],
  ])
    expect(hibana(['tag', fresh, '--model', file('bad', contents)])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
});

test('judges all three methods', () => {
  const { methods } = JSON.parse(
    hibana(['tag', tagged, '--tags-column', 'queue', '--judge', 'past', '--json']).stdout,
  );
  expect(methods.map(({ method }) => method)).toEqual(['blend', 'tag-lda', 'tag-tot']);
  expect(methods[0].curve[0].f).toBeGreaterThan(90);
});

test.each([
  [[], /--train/],
  [['--train', fresh], /No document has a tag.*--tags-column/],
  [[...training, '--method', 'tag-lda', '--gamma', '1'], /Only tag-tot/],
  [[...training, '--save', fresh], /left as it is/],
  [[...training, '--save', join(folder, 'missing', 'model')], /could not be written/],
  [['--model', 'any', '--method', 'blend'], /cannot be used with/],
])('refuses plainly (%#)', (words, message) => {
  expect(hibana(['tag', fresh, ...words])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(readFileSync(fresh, 'utf8')).toContain('parcel');
});
