import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { SealedAsset } from '../../story/types';
import { say } from '../config';
import { useSignal } from '../screens/controls';
import { Assets } from './assets';
import type { Media } from './prose';

/** A loader that lasts as long as the calling screen. */
export function useMedia(assets: SealedAsset[]): Media {
  const loader = useMemo(() => new Assets(), []);
  useLayoutEffect(() => {
    addEventListener('online', loader.retry);
    return () => {
      removeEventListener('online', loader.retry);
      loader.release();
    };
  }, []);
  return useMemo(() => ({ loader, assets }), [assets]);
}

export function AssetTrouble({ loader }: { loader: Assets }): VNode | null {
  useSignal(loader);
  if (!loader.failure) return null;
  return (
    <p class="notice floating" role="alert">
      {say('pictureMissing')} {loader.failure.message}{' '}
      <button class="quiet" onClick={loader.retry}>
        {say('retry')}
      </button>
    </p>
  );
}
