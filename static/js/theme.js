// Loaded before the first paint, so that a chosen theme does not flash. A frame may be denied storage.
try {
  document.documentElement.dataset.theme = localStorage.getItem("ratrace-theme") ?? "";
} catch {
  document.documentElement.dataset.theme = "";
}
