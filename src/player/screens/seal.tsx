import type { VNode } from 'preact';
import { say } from '../config';

/** The edge of a pool of wax: a circle, with a few slow waves on it. */
const POOL = `M${Array.from({ length: 72 }, (_, step) => {
  const angle = (step * Math.PI) / 36;
  const radius =
    45 + 1.5 * Math.sin(3 * angle + 1) + 1.3 * Math.sin(5 * angle) + 0.9 * Math.sin(8 * angle + 2);
  return [radius * Math.cos(angle), radius * Math.sin(angle)].map((length) => length.toFixed(1));
}).join(' ')}z`;

const KEYHOLE = 'M-4-1.5a8 8 0 1 1 8 0L7.5 15h-15z';

// The seal is drawn as a relief, white for high and black for low, and the filter lights it and tints it.
const SEAL = `<filter id="sealwax-relief" x="-10%" y="-10%" width="120%" height="120%" color-interpolation-filters="sRGB">
<feColorMatrix type="luminanceToAlpha"/><feGaussianBlur stdDeviation=".7" result="h"/>
<feDiffuseLighting surfaceScale="5" diffuseConstant="1.1" result="d"><feDistantLight azimuth="235" elevation="52"/></feDiffuseLighting>
<feSpecularLighting in="h" surfaceScale="5" specularConstant=".6" specularExponent="26" result="s"><feDistantLight azimuth="235" elevation="40"/></feSpecularLighting>
<feFlood flood-color="currentColor"/><feBlend in2="d" mode="multiply"/>
<feComposite in2="s" operator="arithmetic" k2="1" k3=".8"/><feComposite in2="SourceAlpha" operator="in"/></filter>
<radialGradient id="sealwax-pool"><stop offset=".62" stop-color="#555"/><stop offset=".72" stop-color="#fff"/><stop offset=".84" stop-color="#ddd"/><stop offset="1" stop-color="#222"/></radialGradient>
<g filter="url(#sealwax-relief)"><path d="${POOL}" fill="url(#sealwax-pool)"/>
<circle r="24" fill="none" stroke="#bbb" stroke-width="2.6" stroke-linecap="round" stroke-dasharray="0 5.386"/>
<path d="${KEYHOLE}" fill="#ccc"/></g>`;

export function Seal(): VNode {
  return (
    <svg
      class="seal"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: SEAL }}
    />
  );
}

export function Solved(): VNode {
  return (
    <p class="solved">
      <i class="blob" />
      {say('solved')}
    </p>
  );
}

const CRUMBS = 9;

/** Cracks a copy of the seal where it stands, above the chapter that is already arriving beneath. */
export function breakSeal(seal: Element): void {
  const { left, top, width } = seal.getBoundingClientRect();
  const veil = document.createElement('div');
  veil.className = 'breaking';
  veil.ariaHidden = 'true';
  veil.style.cssText = `--x:${left}px;--y:${top}px;--size:${width}px`;
  veil.innerHTML = `<b></b><b></b>${Array.from({ length: CRUMBS }, (_, crumb) => `<i style="--n:${crumb}"></i>`).join('')}`;
  for (const half of veil.querySelectorAll('b')) half.append(seal.cloneNode(true));
  document.body.append(veil);
  void Promise.allSettled(veil.getAnimations({ subtree: true }).map(({ finished }) => finished)).then(() =>
    veil.remove(),
  );
}
