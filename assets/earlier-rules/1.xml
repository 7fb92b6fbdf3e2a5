<?xml version="1.0" encoding="UTF-8"?>
<!--
  What turns version 2 of the rules back into version 1, for a player's file that says version="1". Whoever changes or
  adds a number in rules.xml gives its earlier value here. So far the two differ only in logic.
-->
<rules version="1"/>
