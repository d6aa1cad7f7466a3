import type { VNode } from 'preact';
import type { Overlay } from '../session';
import { AccuseSheet, GiveUpSheet } from './accuse';
import { HelpSheet, HintSheet } from './hint';
import { LineSheet } from './line';
import { LockSheet } from './lock';
import { PersonSheet } from './person';

export function OverlayView({ overlay }: { overlay: Overlay }): VNode {
  switch (overlay.kind) {
    case 'person':
      return <PersonSheet {...overlay} />;
    case 'lock':
      return <LockSheet {...overlay} />;
    case 'line':
      return <LineSheet {...overlay} />;
    case 'accuse':
      return <AccuseSheet {...overlay} />;
    case 'hint':
      return <HintSheet />;
    case 'help':
      return <HelpSheet />;
    case 'giveUp':
      return <GiveUpSheet />;
  }
}
