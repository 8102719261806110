import { expect, test } from 'vitest';
import { stringAt, stringColumn } from '../string-column';
import { plainText, withoutHtml } from './html';

test.each([
  ['<p>One</p><p>Two<br>three</p>', 'One\nTwo\nthree'],
  ['<style>p{color:red}</style><b>Fish</b> &amp; <a href="x">chi</a>ps<script>go()</script>', 'Fish & chips'],
  ['<!-- wp:paragraph -->\n<P>Caf&eacute;&nbsp;open</P>', 'Café open'],
  ['<table><tr><td>a</td><td>b</td></tr></table>', 'a b'],
  ['<p>Write &lt;b&gt;</p>', 'Write <b>'],
  ['One<p>Two', 'One\nTwo'],
  ['It&#39;s &gt; 5', "It's > 5"],
])('%s becomes plain', (html, text) => expect(plainText(html)).toBe(text));

test.each([
  'a < b and c > d',
  'List<String> <jo@example.com>',
  'Acme Inc <A> said',
  'R&D; ?a=1&copy=2',
  '&copyright;',
])('%s is no HTML', (text) => expect(plainText(text)).toBe(text));

test('changes only the rows with HTML, and shares a column without any', () => {
  const column = withoutHtml(stringColumn(['é < b', '<i>x</i>', '', 'y &amp; z', 'end']));
  expect([0, 1, 2, 3, 4].map((row) => stringAt(column, row))).toEqual(['é < b', 'x', '', 'y & z', 'end']);
  const clean = stringColumn(['a & b']);
  expect(withoutHtml(clean)).toBe(clean);
});

test('reads through tags that are never closed', () => {
  expect(plainText(`${'<b>x'.repeat(100_000)}</b>`)).toBe('x'.repeat(100_000));
});

test('a tag that is only mentioned does not swallow the rest', () => {
  expect(plainText('<p>My <svg> logo is blank</p>')).toBe('My logo is blank');
  expect(plainText('<b>Help</b>: the <script> tag fails')).toBe('Help: the tag fails');
});
