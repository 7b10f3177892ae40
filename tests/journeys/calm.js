// Stops endless animations as they start. Painting them without a graphics card takes much of the tests' time.
addEventListener("animationstart", ({ target }) => {
  for (const animation of target.getAnimations({ subtree: true })) {
    if (animation.effect.getTiming().iterations === Infinity) animation.pause();
  }
});
