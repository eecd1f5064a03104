<scheme>
  <palette background="#E7EAEE" surface="#FAFBFC" overlay="#FFFFFF" raised="#EEF0F3" hover="#E1E5EA" press="#D2D7DE"
           field="#FFFFFF" line="#C4CAD3" text="#1D2229" muted="#7C8592" accent="#237A4B" accent_hover="#2B8F59"
           on_accent="#FFFFFF" selection="#482B9F62" shadow="#38101828" shade="#60101828"/>
</scheme>
