{% if let Some(category) = category -%}
<question type="category">
  <category><text>{{ category }}</text></category>
</question>
{% endif -%}
<question type="cloze">
  <name><text>{{ name }}</text></name>
  <questiontext format="html">
    <text><![CDATA[{{ text|safe }}]]></text>
    {%- for (name, bytes) in files %}
    <file name="{{ name }}" path="/" encoding="base64">{{ bytes|safe }}</file>
    {%- endfor %}
  </questiontext>
  <generalfeedback format="html">
    <text><![CDATA[{{ feedback|safe }}]]></text>
  </generalfeedback>
</question>
