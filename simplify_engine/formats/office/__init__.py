"""What DOCX and ODT share: a ZIP of XML parts, and paragraphs whose words are rewritten in place."""
