import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en';
import { ja } from './ja';
import type { Message, MessageKey, Param, Params } from './message';

export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

export const catalogues: Record<Language, Record<MessageKey, string>> = { en, ja };

export type Translate = (text: MessageKey | Message, params?: Params) => string;

const LOCALES: Record<Language, string> = { en: 'en-GB', ja: 'ja' };

/** How to word one message, and the names of the parameters that it may use. */
interface Pattern {
  names: string[];
  /** Its words and its names in turn, where it has nothing but names to fill in. */
  parts?: string[];
  format?: IntlMessageFormat;
}

function patternOf(text: string): Pattern {
  const names = [...new Set(text.match(/(?<=\{\s*)\w+/g))];
  const parts = text.split(/\{(\w+)\}/);
  return parts.some((part) => part.includes('{')) ? { names } : { names, parts };
}

export function translator(language: Language): Translate {
  const locale = LOCALES[language];
  const patterns = new Map<MessageKey, Pattern>();
  let list: Intl.ListFormat | undefined;

  const plain = (param: Param): string | number => {
    if (typeof param !== 'object') return param;
    if ('key' in param) return translate(param);
    list ??= new Intl.ListFormat(locale);
    return list.format(param.map((item) => String(plain(item))));
  };

  const translate: Translate = (text, extra) => {
    const { key, params } = typeof text === 'string' ? { key: text, params: undefined } : text;
    let pattern = patterns.get(key);
    if (!pattern) patterns.set(key, (pattern = patternOf(catalogues[language][key])));
    // A step is offered the names of all the cards, and uses one or two.
    const values: Record<string, string | number> = {};
    for (const name of pattern.names) {
      const param = extra?.[name] ?? params?.[name];
      if (param !== undefined) values[name] = plain(param);
    }
    // Most messages only have names to fill in, and waking ICU for them would slow the start.
    if (pattern.parts && pattern.names.every((name) => name in values))
      return pattern.parts.map((part, at) => (at % 2 ? values[part] : part)).join('');
    pattern.format ??= new IntlMessageFormat(catalogues[language][key], locale, undefined, {
      ignoreTag: true,
    });
    return String(pattern.format.format(values));
  };
  return translate;
}
