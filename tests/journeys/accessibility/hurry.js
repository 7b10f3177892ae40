// Shortens the pauses that give a child time to look. Time-outs and notices, which are longer, stay as they are.
{
  const wait = window.setTimeout;
  window.setTimeout = (action, ms, ...rest) => wait(action, ms <= 2500 ? ms / 20 : ms, ...rest);
}
