import { problemIn } from '../../text/problems.ts';
import { useText } from '../kit/text.ts';

export function TranslatedProblem({ message }: { message: string }) {
  return problemIn(useText().language, message);
}
