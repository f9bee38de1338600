// Three families, chosen character by character: pdfkit by itself prints a missing glyph as a box.
import { create, type Font } from 'fontkit';
import { sum } from '#core/lists';
import { memo } from '#core/memo';
import type { Measure } from '#core/sheets/press';
import { standInFor, tidied } from '#core/text';

const FAMILIES = [
  // Without shaping, its loose accents land on the next letter.
  { folder: 'atkinson-hyperlegible-next', name: 'AtkinsonHyperlegibleNext', only: /\P{M}/u },
  // Its other scripts would need shaping, and the Japanese font has the better signs.
  {
    folder: 'noto-sans',
    name: 'NotoSans',
    only: /[\p{scx=Latn}\p{scx=Grek}\p{scx=Cyrl}\p{sc=Zinh}\u02b0-\u02ff₀-₉]/u,
  },
  { folder: 'biz-udpgothic', name: 'BIZUDPGothic' },
];

/** The bytes of a file in one of the @expo-google-fonts packages. */
export type ReadFont = (file: string) => Uint8Array;

/**
 * Sets each glyph after the last. These scripts need no shaping, and reading a font's shaping
 * tables takes longer than drawing a kit. It also makes `measure` exact.
 */
function plainLayout(font: Font, text: string): object {
  const glyphs = [...text].map((character) =>
    font.glyphForCodePoint(character.codePointAt(0) ?? 0),
  );
  const positions = glyphs.map(({ advanceWidth }) => ({
    xAdvance: advanceWidth,
    yAdvance: 0,
    xOffset: 0,
    yOffset: 0,
  }));
  return {
    glyphs,
    positions,
    // Read after pdfkit has scaled the positions.
    get advanceWidth() {
      return sum(positions.map(({ xAdvance }) => xAdvance));
    },
  };
}

const MOST_WIDTHS = 20_000;

interface Glyph {
  font: Font;
  /** In ems. */
  width: number;
}

export class Fonts {
  private readonly opened = new Map<string, Font>();
  private readonly glyphs = [new Map<string, Glyph | null>(), new Map<string, Glyph | null>()];
  /** In ems. Laying a sheet out measures the same words again and again. */
  private readonly widths = [new Map<string, number>(), new Map<string, number>()];

  constructor(private readonly read: ReadFont) {}

  /** The Japanese files are large, so none is read until a character needs it. */
  private open(file: string): Font {
    let font = this.opened.get(file);
    if (!font) {
      const read = create(this.read(file) as Parameters<typeof create>[0]) as Font;
      font = Object.assign(read, { layout: (text: string) => plainLayout(read, text) });
      this.opened.set(file, font);
    }
    return font;
  }

  private findGlyph(code: number, bold: boolean): Glyph | null {
    const weight = bold ? '700Bold' : '400Regular';
    for (const { folder, name, only } of FAMILIES) {
      if (only && !only.test(String.fromCodePoint(code))) continue;
      const font = this.open(`${folder}/${weight}/${name}_${weight}.ttf`);
      if (font.hasGlyphForCodePoint(code))
        return { font, width: font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm };
    }
    return null;
  }

  private glyphOf(character: string, bold: boolean): Glyph | null {
    const known = this.glyphs[Number(bold)];
    let glyph = known.get(character);
    if (glyph === undefined) {
      glyph = this.findGlyph(character.codePointAt(0) ?? 0, bold);
      known.set(character, glyph);
    }
    return glyph;
  }

  /** The characters of a text that no family has. */
  lackingIn(text: string, bold = false): string[] {
    return [...tidied(text)].filter((character) => !this.glyphOf(character, bold));
  }

  readonly measure: Measure = (text, size, bold = false) => {
    const known = this.widths[Number(bold)];
    let width = known.get(text);
    if (width !== undefined) return width * size;
    width = 0;
    for (const character of tidied(text))
      width += this.glyphOf(character, bold)?.width ?? this.measure(standInFor(character), 1, bold);
    if (known.size >= MOST_WIDTHS) known.clear();
    known.set(text, width);
    return width * size;
  };

  /** A text cut wherever the font changes. */
  runsOf(text: string, bold = false): { font: Font; text: string }[] {
    const runs: { font: Font; text: string }[] = [];
    for (const character of tidied(text)) {
      const glyph = this.glyphOf(character, bold);
      const last = runs.at(-1);
      if (!glyph) runs.push(...this.runsOf(standInFor(character), bold));
      else if (last?.font === glyph.font) last.text += character;
      else runs.push({ font: glyph.font, text: character });
    }
    return runs;
  }
}

export const fontsOf = memo((read: ReadFont) => new Fonts(read));
