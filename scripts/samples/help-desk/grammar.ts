import type { Random } from '../../../src/engine/numbers/random.ts';

const INNERMOST_CHOICE = /\{([^{}]*)\}/g;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** Writes out a template: `{a|b}` is a choice, which may be empty or hold others, and `<name>` a slot. */
export function expand(template: string, slots: Record<string, string>, random: Random): string {
  let text = template;
  for (let before = ''; text !== before;) {
    before = text;
    text = text.replace(INNERMOST_CHOICE, (_, choices: string) => pick(choices.split('|'), random));
  }
  return text.replace(/<(\w+)>/g, (_, name: string) => {
    if (!(name in slots)) throw new Error(`No slot named "${name}" for: ${template}`);
    return slots[name];
  });
}
