<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/Sums</text></category></question>
  <question type="multichoice">
    <name><text>Sum</text></name>
    <questiontext format="html"><text><![CDATA[<p>What is 3/4 + 1/8?</p>]]></text></questiontext>
    <single>true</single>
    <answer fraction="0" format="html"><text>4/12</text></answer>
    <answer fraction="100" format="html"><text>7/8</text></answer>
    <answer fraction="0" format="html"><text>1/2</text></answer>
    <answer fraction="0" format="html"><text>4/8</text></answer>
  </question>
  <question type="multichoice">
    <questiontext format="plain_text"><text>Which of these is prime, and even?</text></questiontext>
    <answer fraction="0"><text>1</text></answer>
    <answer fraction="100"><text>2</text></answer>
  </question>
  <question type="multichoice">
    <questiontext format="html"><text>Who said &amp;quot;Eureka&amp;quot;?</text></questiontext>
    <answer fraction="0"><text>Euclid</text></answer>
    <answer fraction="100"><text>Archimedes</text></answer>
    <answer fraction="0"><text>Hypatia</text></answer>
  </question>
</quiz>
