import { InvalidArgumentError, Option } from 'commander';
import { KINDS, type Kind } from '../content/kinds.ts';
import { didYouMean } from '../content/near-miss.ts';
import { kindNamed } from '../content/reading/kind-of.ts';
import { messageOf } from '../core/errors.ts';
import { decoderFor } from '../formats/compat/text-guesses.ts';

export function packOption(): Option {
  return new Option(
    '--pack <path>',
    'a folder, zip or file to add to the shipped packs; can be repeated',
  ).argParser((path: string, earlier: string[] = []) => [...earlier, path]);
}

export function encodingOption(): Option {
  const description = 'for files that are not Unicode, such as cp949 or windows-1252 (default: a guess)';

  return new Option('--encoding <name>', description).argParser((name) => {
    try {
      decoderFor(name);
      return name;
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
  });
}

export function parseKind(text: string): Kind {
  const kind = kindNamed(text);
  if (kind) return kind;

  throw new InvalidArgumentError(`Give one of ${KINDS.join(', ')}.${didYouMean(text, KINDS)}`);
}
