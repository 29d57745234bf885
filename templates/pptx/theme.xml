<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% macro thrice(element) %}{{ element|safe }}{{ element|safe }}{{ element|safe }}{% endmacro -%}
{% let fill = "<a:solidFill><a:schemeClr val=\"phClr\"/></a:solidFill>" -%}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="minimax-viz"><a:themeElements>
<a:clrScheme name="minimax-viz">
{% for (name, colour) in colours %}<a:{{ name }}><a:srgbClr val="{{ colour }}"/></a:{{ name }}>{% endfor %}
</a:clrScheme>
{#- Verdana comes with Office, and is as wide as the font that figures are laid out for. #}
<a:fontScheme name="minimax-viz">
<a:majorFont><a:latin typeface="Verdana"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
<a:minorFont><a:latin typeface="Verdana"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
</a:fontScheme>
<a:fmtScheme name="minimax-viz">
<a:fillStyleLst>{{ thrice(fill) }}</a:fillStyleLst>
<a:lnStyleLst>{% for _ in 0..3 %}<a:ln w="12700">{{ fill|safe }}</a:ln>{% endfor %}</a:lnStyleLst>
<a:effectStyleLst>{{ thrice("<a:effectStyle><a:effectLst/></a:effectStyle>") }}</a:effectStyleLst>
<a:bgFillStyleLst>{{ thrice(fill) }}</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements></a:theme>
