/** A Townscaper file of a square town, so many columns to a side, with a street between its blocks. */
export function scapeFile(side) {
  const columns = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);
  const blocks = ([across, down]) => (across % 4 && down % 4 ? [15, (across + down) >> 3] : [15]);
  const corner = ([across, down]) => `<C><x>${across * 9 - down * 5}</x><y>${down * 10}</y><count>${blocks([across, down]).length}</count></C>`;
  const voxels = columns.flatMap((column) => blocks(column).map((colour, height) => `<V><t>${colour}</t><h>${height}</h></V>`));
  return `<?xml version="1.0"?>\r\n<SaveData><corners>${columns.map(corner).join("\r\n")}</corners><voxels>${voxels.join("\r\n")}</voxels></SaveData>`;
}
