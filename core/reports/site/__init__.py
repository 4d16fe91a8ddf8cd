"""Static pages for phones and the big screen. No report used here holds a birth date or a fee."""
