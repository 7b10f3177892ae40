// Preselects the browser's own time zone for a new class.
const field = document.querySelector("select[name=time_zone]");
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (!field.value && Array.from(field.options).some((option) => option.value === zone)) field.value = zone;
