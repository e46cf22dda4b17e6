<?xml version="1.0" encoding="UTF-8"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault>
      <w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="22"/><w:lang w:val="nl-NL"/></w:rPr>
    </w:rPrDefault>
    <w:pPrDefault>
      <w:pPr><w:widowControl/><w:spacing w:after="180" w:line="288" w:lineRule="auto"/></w:pPr>
    </w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Standaard"><w:name w:val="Normal"/><w:qFormat/></w:style>
  <w:style w:type="paragraph" w:styleId="Kop1">
    <w:name w:val="heading 1"/><w:basedOn w:val="Standaard"/><w:next w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="30"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Kop2">
    <w:name w:val="heading 2"/><w:basedOn w:val="Standaard"/><w:next w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="1"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="25"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Kop3">
    <w:name w:val="heading 3"/><w:basedOn w:val="Standaard"/><w:next w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="2"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="22"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Kop4">
    <w:name w:val="heading 4"/><w:basedOn w:val="Standaard"/><w:next w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="3"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="22"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Kop5">
    <w:name w:val="heading 5"/><w:basedOn w:val="Standaard"/><w:next w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="4"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="22"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Kop6">
    <w:name w:val="heading 6"/><w:basedOn w:val="Standaard"/><w:next w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="5"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="22"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Lijstalinea">
    <w:name w:val="List Paragraph"/><w:basedOn w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:contextualSpacing/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Tabeltekst">
    <w:name w:val="Tabeltekst"/><w:basedOn w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:spacing w:before="60" w:after="60"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Gegevens">
    <w:name w:val="Gegevens"/><w:basedOn w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:contextualSpacing/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Adres">
    <w:name w:val="Adres"/><w:basedOn w:val="Standaard"/><w:qFormat/>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Handtekening">
    <w:name w:val="Signature"/><w:basedOn w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:keepLines/><w:contextualSpacing/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Noot">
    <w:name w:val="Noot"/><w:basedOn w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:spacing w:after="80"/></w:pPr>
    <w:rPr><w:sz w:val="18"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Briefhoofd">
    <w:name w:val="Briefhoofd"/><w:basedOn w:val="Standaard"/><w:qFormat/>
    <w:pPr><w:spacing w:before="360" w:after="360"/><w:contextualSpacing/></w:pPr>
    <w:rPr><w:color w:val="545454"/><w:sz w:val="18"/></w:rPr>
  </w:style>
  <w:style w:type="table" w:styleId="Tabelraster">
    <w:name w:val="Table Grid"/>
    <w:tblPr>
      <w:tblBorders>
        <w:top w:val="single" w:sz="4" w:space="0" w:color="767676"/>
        <w:left w:val="single" w:sz="4" w:space="0" w:color="767676"/>
        <w:bottom w:val="single" w:sz="4" w:space="0" w:color="767676"/>
        <w:right w:val="single" w:sz="4" w:space="0" w:color="767676"/>
        <w:insideH w:val="single" w:sz="4" w:space="0" w:color="767676"/>
        <w:insideV w:val="single" w:sz="4" w:space="0" w:color="767676"/>
      </w:tblBorders>
      <w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar>
    </w:tblPr>
  </w:style>
</w:styles>
