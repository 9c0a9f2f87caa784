import sharp, { type Sharp } from "sharp";

const SHEET = { width: 1900, height: 1500 };
const GAP = 12;

interface Placed {
  input: Buffer;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Lays pictures out in rows, at their own size, on as many sheets as they need. */
export async function contactSheets(pictures: Buffer[]): Promise<Sharp[]> {
  const sheets: Placed[][] = [];
  let sheet: Placed[] = [];
  for (const input of (await Promise.all(pictures.map(inColumns))).flat()) {
    const { width, height } = await sharp(input).metadata();
    const last = sheet.at(-1);
    const fitsBeside = last && last.right + width <= SHEET.width;
    let [left, top] = fitsBeside ? [last.right, last.top] : [0, extent(sheet, "bottom")];
    if (!last || (top > 0 && top + height > SHEET.height)) {
      sheets.push((sheet = []));
      [left, top] = [0, 0];
    }
    sheet.push({ input, left, top, right: left + width + GAP, bottom: top + height + GAP });
  }
  return sheets.map(draw);
}

/** Cuts a picture that is taller than a sheet into equal pieces. */
async function inColumns(picture: Buffer): Promise<Buffer[]> {
  const { width, height } = await sharp(picture).metadata();
  const count = Math.ceil(height / SHEET.height);
  if (count === 1) return [picture];
  const piece = Math.floor(height / count);
  return Promise.all(
    Array.from({ length: count }, (_, index) =>
      sharp(picture)
        .extract({ left: 0, top: index * piece, width, height: piece })
        .toBuffer(),
    ),
  );
}

function extent(sheet: Placed[], edge: "right" | "bottom"): number {
  return Math.max(0, ...sheet.map((placed) => placed[edge]));
}

function draw(sheet: Placed[]): Sharp {
  const size = { width: extent(sheet, "right"), height: extent(sheet, "bottom") };
  const layers = sheet.map(({ input, left, top }) => ({ input, left, top }));
  return sharp({ create: { ...size, channels: 3, background: "#777" } }).composite(layers);
}
