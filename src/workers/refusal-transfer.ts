import { transferHandlers } from 'comlink';
import { withMemoryExplained } from '../engine/runtime/problems';
import { Refusal, type Problem } from '../engine/runtime/refusal';

// Comlink keeps only an error's name and message. A refusal needs its problem on the other side.
const plainErrors = transferHandlers.get('throw')!;

transferHandlers.set('throw', {
  canHandle: plainErrors.canHandle.bind(plainErrors),
  serialize(thrown: { value: unknown }) {
    const error = withMemoryExplained(thrown.value);
    return error instanceof Refusal ? [{ problem: error.problem }, []] : plainErrors.serialize(thrown);
  },
  deserialize: (sent: { problem?: Problem }) => {
    if (sent.problem) throw new Refusal(sent.problem);
    return plainErrors.deserialize(sent);
  },
});
