// Tells the server that someone is typing or scrolling, and clears the page once it has signed them out.

const EVERY_MS = 60000;
const form = document.querySelector("form[data-presence]");
let wasTouched = false;

async function check() {
  const options = wasTouched ? { method: "POST", body: new FormData(form) } : {};
  wasTouched = false;
  const response = await fetch(form.dataset.presence, options).catch(() => null);
  // Not reload(), which would send a form again if one led here.
  if (response && response.status === 401) location.replace(location.pathname + location.search);
}

for (const name of ["keydown", "pointerdown", "wheel"]) {
  addEventListener(name, () => (wasTouched = true), { capture: true, passive: true });
}
setInterval(check, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || check());
