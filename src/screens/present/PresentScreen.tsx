import { useEffect, useEffectEvent, useSyncExternalStore, type ReactNode } from 'react';
import { featured } from '../../engine/project/visible-topics';
import { presentText } from '../../messages/present';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { useReader } from '../../state/reader';
import { goTo, useRoute } from '../../state/route';
import { cancelTopics, ensureTopics, useTopics } from '../../state/topics';
import { IconButton } from '../../ui/Button';
import { RunStatus } from '../../ui/RunStatus';
import { Slide } from './Slide';
import './present.css';

/** A slide is laid out for this size, and magnified to fill a larger screen. */
const SLIDE = { width: 1040, height: 600 };

function magnification(): number {
  return Math.max(1, Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height));
}

function onResize(changed: () => void): () => void {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  PageDown: 1,
  ' ': 1,
  ArrowLeft: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

export default function PresentScreen(): ReactNode {
  const text = useText(presentText);
  const { name } = useOpenProject();
  const run = useTopics((state) => state.run);
  const slides = featured(useTopics((state) => state.topics));
  const shownId = useRoute((route) => route.item);
  const zoom = useSyncExternalStore(onResize, magnification);
  const at = Math.max(
    0,
    slides.findIndex(({ id }) => id === shownId),
  );
  const step = (by: number): void =>
    goTo('present', slides[Math.min(Math.max(at + by, 0), slides.length - 1)]?.id, true);
  const leave = (): void => goTo('topics', slides[at]?.id);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isForButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (event.defaultPrevented || event.altKey || isForButton || useReader.getState().reading) return;
    if (event.key === 'Escape') leave();
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    step(KEY_STEPS[event.key]);
  });
  // In full screen the browser keeps Escape for itself.
  const onFullScreen = useEffectEvent(() => document.fullscreenElement ?? leave());
  useEffect(() => {
    ensureTopics();
    const controller = new AbortController();
    addEventListener('keydown', (event) => onKey(event), controller);
    addEventListener('fullscreenchange', () => onFullScreen(), controller);
    return () => {
      controller.abort();
      if (document.fullscreenElement && useRoute.getState().screen !== 'present')
        void document.exitFullscreen();
    };
  }, []);

  return (
    <div className="slide" style={{ zoom, minHeight: `calc(100dvh / ${zoom})` }}>
      <div className="slide-bar">
        <bdi className="one-line soft">{name}</bdi>
        <div className="row">
          <IconButton icon="left" label={text.previous} onPress={() => step(-1)} />
          <span className="soft">{text.position(Math.min(at + 1, slides.length), slides.length)}</span>
          <IconButton icon="right" label={text.next} onPress={() => step(1)} />
          <IconButton icon="close" label={text.leave} onPress={leave} />
        </div>
      </div>
      <RunStatus run={run} onCancel={cancelTopics} />
      {slides[at] ? <Slide topic={slides[at]} /> : run.status === 'done' && <h1>{text.nothing}</h1>}
    </div>
  );
}
