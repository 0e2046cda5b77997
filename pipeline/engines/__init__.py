"""Whatever does the talking. An engine hears, proposes and speaks, and it decides nothing."""
