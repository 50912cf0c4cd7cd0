// A canvas makes a PNG that states no resolution, so slides and documents guess its size.

const SIGNATURE_BYTES = 8;
/** Around its data, a chunk has a length, a name and a checksum, of four bytes each. */
const FRAME_BYTES = 12;
const PHYS = 0x70485973;
const POINTS_PER_METRE = 72 / 0.0254;

/**
 * @param {Blob} png
 * @param {number} pixelsPerPoint
 */
export async function withResolution(png, pixelsPerPoint) {
  const view = new DataView(await png.arrayBuffer());
  const chunks = [];
  for (let start = SIGNATURE_BYTES, end = 0; start < view.byteLength; start = end) {
    end = start + FRAME_BYTES + view.getUint32(start);
    if (view.getUint32(start + 4) !== PHYS) chunks.push(png.slice(start, end));
  }
  const [header, ...rest] = chunks;
  const resolution = physChunk(Math.round(pixelsPerPoint * POINTS_PER_METRE));
  return new Blob([png.slice(0, SIGNATURE_BYTES), header, resolution, ...rest], { type: png.type });
}

/** @param {number} pixelsPerMetre */
function physChunk(pixelsPerMetre) {
  const chunk = new DataView(new ArrayBuffer(FRAME_BYTES + 9));
  chunk.setUint32(0, 9);
  chunk.setUint32(4, PHYS);
  chunk.setUint32(8, pixelsPerMetre);
  chunk.setUint32(12, pixelsPerMetre);
  chunk.setUint8(16, 1); // The unit is the metre.
  chunk.setUint32(17, crc32(new Uint8Array(chunk.buffer, 4, 13)));
  return chunk.buffer;
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
