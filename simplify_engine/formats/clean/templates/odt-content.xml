<?xml version="1.0" encoding="UTF-8"?>
<office:document-content
  xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
  xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
  xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
  xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
  xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
  xmlns:dc="http://purl.org/dc/elements/1.1/"
  office:version="1.3">
  <office:automatic-styles>
    <style:style style:name="Tabel" style:family="table">
      <style:table-properties table:align="margins" table:border-model="collapsing" fo:margin-bottom="9pt"/>
    </style:style>
    <style:style style:name="Cel" style:family="table-cell">
      <style:table-cell-properties fo:border="0.5pt solid #767676" fo:padding-left="5pt" fo:padding-right="5pt"/>
    </style:style>
  </office:automatic-styles>
  <office:body><office:text/></office:body>
</office:document-content>
