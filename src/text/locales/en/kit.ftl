kit-close = Close
kit-cancel = Cancel
kit-copy = Copy
kit-copied = Copied
kit-copy-by-hand = The browser would not copy it. It is selected: copy it by hand.
kit-fraction = { $value }/{ $most }
