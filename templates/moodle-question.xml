{% if let Some(category) = category -%}
<question type="category">
  <category><text>{{ category }}</text></category>
</question>
{% endif -%}
<question type="{% if essay_marks.is_some() %}essay{% else %}cloze{% endif %}">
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
  {%- if let Some(marks) = essay_marks %}
  <defaultgrade>{{ marks }}</defaultgrade>
  <responseformat>editor</responseformat>
  <responsetemplate format="html">
    <text><![CDATA[{{ essay_template|safe }}]]></text>
  </responsetemplate>
  <graderinfo format="html">
    <text><![CDATA[{{ feedback|safe }}]]></text>
  </graderinfo>
  {%- endif %}
</question>
