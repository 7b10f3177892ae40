// Safari 13.1 and Chrome 80 are the first to parse these two operators. See too_old.js.
window.isNewEnough = window.nothing?.at_all ?? true;
