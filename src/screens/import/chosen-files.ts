import { inNameOrder, isClutter, type InputFile } from '../../engine/corpus/unpack/unpack';

function inputOf(blob: File): InputFile {
  return { name: blob.webkitRelativePath || blob.name, blob };
}

/** From a file input, which may have been pointed at a folder. */
export function pickedFiles(files: FileList): InputFile[] {
  const inputs = Array.from(files, inputOf);
  return inNameOrder(
    inputs.filter(({ name }) => !name.includes('/') || !isClutter(name.replace(/^[^/]*/, ''))),
  );
}

async function filesUnder(entry: FileSystemEntry): Promise<InputFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: InputFile[][] = [];
  // A folder gives its entries a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files.flat();
    const wanted = batch.filter(({ name, isFile }) => !isClutter(isFile ? name : `${name}/x`));
    files.push((await Promise.all(wanted.map(filesUnder))).flat());
  }
}

/** Call it during the drop event: afterwards the browser withdraws the items. */
export async function droppedFiles({ items }: DataTransfer): Promise<InputFile[]> {
  const lists = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [inputOf(file)] : [];
  });
  return inNameOrder((await Promise.all(lists)).flat());
}
