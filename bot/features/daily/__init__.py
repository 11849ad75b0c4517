"""The daily is one puzzle a day for everyone, with one attempt each."""
