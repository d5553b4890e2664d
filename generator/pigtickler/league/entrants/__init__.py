"""Who is who: teams and lancers as they are renamed, join and leave."""
