import { gameConfig } from 'sealwax/webpack';

export default gameConfig({ game: 'puzzles', out: 'dist' });
