version: v2
clean: true
plugins:
  - local: protoc-gen-es
    out: clients/web/src/gen
    opt: target=ts
