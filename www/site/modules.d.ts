// What the bundler provides, and libraries that bring no types.

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "wasm-glue" {
  export function createImports(): WebAssembly.Imports;
  export function start(instance: WebAssembly.Instance): void;
}

/** The Wasm's files, beside index.html. A debug build has no starter. */
declare const PROGRAM_FILES: { whole: string; starter?: string };

declare module "gifenc" {
  type Palette = number[][];
  type FrameOptions = {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  };
  export function quantize(rgba: Uint8Array, colours: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
