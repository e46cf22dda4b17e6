<?xml version="1.0" encoding="UTF-8"?>
<office:document-styles
  xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
  xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
  xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
  xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
  xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
  xmlns:dc="http://purl.org/dc/elements/1.1/"
  office:version="1.3">
  <office:styles>
    <style:style style:name="Standard" style:family="paragraph">
      <style:paragraph-properties fo:margin-bottom="9pt" fo:line-height="120%" fo:orphans="2" fo:widows="2"/>
      <style:text-properties fo:font-family="Arial" fo:font-size="11pt" fo:language="nl" fo:country="NL"/>
    </style:style>
    <style:style style:name="Heading_20_1" style:family="paragraph" style:parent-style-name="Standard"
      style:display-name="Heading 1" style:default-outline-level="1" style:next-style-name="Standard">
      <style:paragraph-properties fo:margin-top="14pt" fo:margin-bottom="4pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold" fo:font-size="15pt"/>
    </style:style>
    <style:style style:name="Heading_20_2" style:family="paragraph" style:parent-style-name="Standard"
      style:display-name="Heading 2" style:default-outline-level="2" style:next-style-name="Standard">
      <style:paragraph-properties fo:margin-top="14pt" fo:margin-bottom="4pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold" fo:font-size="12.5pt"/>
    </style:style>
    <style:style style:name="Heading_20_3" style:family="paragraph" style:parent-style-name="Standard"
      style:display-name="Heading 3" style:default-outline-level="3" style:next-style-name="Standard">
      <style:paragraph-properties fo:margin-top="14pt" fo:margin-bottom="4pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold" fo:font-size="11pt"/>
    </style:style>
    <style:style style:name="Heading_20_4" style:family="paragraph" style:parent-style-name="Standard"
      style:display-name="Heading 4" style:default-outline-level="4" style:next-style-name="Standard">
      <style:paragraph-properties fo:margin-top="14pt" fo:margin-bottom="4pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold" fo:font-size="11pt"/>
    </style:style>
    <style:style style:name="Heading_20_5" style:family="paragraph" style:parent-style-name="Standard"
      style:display-name="Heading 5" style:default-outline-level="5" style:next-style-name="Standard">
      <style:paragraph-properties fo:margin-top="14pt" fo:margin-bottom="4pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold" fo:font-size="11pt"/>
    </style:style>
    <style:style style:name="Heading_20_6" style:family="paragraph" style:parent-style-name="Standard"
      style:display-name="Heading 6" style:default-outline-level="6" style:next-style-name="Standard">
      <style:paragraph-properties fo:margin-top="14pt" fo:margin-bottom="4pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold" fo:font-size="11pt"/>
    </style:style>
    <style:style style:name="Lijstalinea" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:margin-top="0pt" fo:margin-bottom="9pt" style:contextual-spacing="true"/>
    </style:style>
    <style:style style:name="Tabeltekst" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:margin-top="3pt" fo:margin-bottom="3pt"/>
    </style:style>
    <style:style style:name="Gegevens" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:margin-top="0pt" fo:margin-bottom="9pt" style:contextual-spacing="true"/>
    </style:style>
    <style:style style:name="Adres" style:family="paragraph" style:parent-style-name="Standard"/>
    <style:style style:name="Handtekening" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:keep-together="always" fo:margin-bottom="9pt" style:contextual-spacing="true"/>
    </style:style>
    <style:style style:name="Noot" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:margin-bottom="4pt"/>
      <style:text-properties fo:font-size="9pt"/>
    </style:style>
    <style:style style:name="Briefhoofd" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:margin-top="18pt" fo:margin-bottom="18pt" style:contextual-spacing="true"/>
      <style:text-properties fo:font-size="9pt" fo:color="#545454"/>
    </style:style>
  </office:styles>
  <office:automatic-styles>
    <style:page-layout style:name="A4">
      <style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm"
        fo:margin-top="2.5cm" fo:margin-right="2.5cm" fo:margin-bottom="2.5cm" fo:margin-left="2.5cm"/>
    </style:page-layout>
  </office:automatic-styles>
  <office:master-styles><style:master-page style:name="Standard" style:page-layout-name="A4"/></office:master-styles>
</office:document-styles>
