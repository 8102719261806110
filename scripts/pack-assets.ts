import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';

/** Each file in `assets/` is one of these: it makes files that the engine reads through `readAsset`. */
export type AssetPacker = () => Promise<Record<string, Uint8Array>>;

const packers = new URL('assets/', import.meta.url);
const folder = new URL('../public/generated/', import.meta.url);

await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
for (const file of await readdir(packers)) {
  if (file.endsWith('.test.ts')) continue;
  const { default: pack }: { default: AssetPacker } = await import(new URL(file, packers).href);
  for (const [name, bytes] of Object.entries(await pack())) await writeFile(new URL(name, folder), bytes);
}
