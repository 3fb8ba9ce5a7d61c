document.getElementById('last-resort')?.remove();
