import { render } from 'preact';
import { Studio } from './studio';
import base from './styles/base.css';
import frame from './styles/frame.css';
import map from './styles/map.css';
import panels from './styles/panels.css';

render(
  <>
    <style>{base + frame + panels + map}</style>
    <Studio />
  </>,
  document.body,
);
