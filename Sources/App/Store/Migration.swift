/// One step of the schema. Its text is put together only when it has to run, which spares every start that work.
struct Migration: Sendable {
    let script: @Sendable () -> String
}
