<scheme>
  <palette background="#15181D" surface="#20242B" overlay="#2A2F38" raised="#343A45" hover="#414957" press="#2B303A"
           field="#161A1F" line="#414855" text="#E6E9EE" muted="#838C9A" accent="#2E8557" accent_hover="#379C67"
           on_accent="#FFFFFF" selection="#703DAE73" shadow="#80000000" shade="#90000000"/>
</scheme>
