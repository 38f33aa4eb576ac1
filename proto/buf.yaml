version: v2
lint:
  use: [STANDARD, COMMENT_RPC, COMMENT_SERVICE]
  # Operations answer with the resource itself, as the HTTP API does.
  except: [RPC_RESPONSE_STANDARD_NAME, RPC_REQUEST_RESPONSE_UNIQUE]
  ignore: [google]
breaking:
  use: [FILE]
  ignore: [google]
