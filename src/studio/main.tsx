import { render } from 'preact';
import { Studio } from './studio';
import base from './styles/base.css';
import diagram from './styles/diagram.css';
import frame from './styles/frame.css';
import inspector from './styles/inspector.css';
import map from './styles/map.css';
import panels from './styles/panels.css';

render(
  <>
    <style>{base + frame + panels + map + diagram + inspector}</style>
    <Studio />
  </>,
  document.body,
);
