declare module '*.as.ts?kernel' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.as.ts?kernel-shared' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
