import { render } from 'preact';

render(<h1>Mexico</h1>, document.body);
