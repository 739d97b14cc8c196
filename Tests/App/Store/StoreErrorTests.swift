import Foundation
import Testing

@testable import PosternStore

struct StoreErrorTests {
    private func message(_ code: Int32, _ systemCode: Int32 = 0) -> String {
        StoreError(sqliteCode: code, systemCode: systemCode, message: "detail", path: "/none/db").description
    }

    /// Of SQLite's codes, 10 is a failed read or write, and 13 a full disk.
    @Test(arguments: Int32(1)...26)
    func `only a failed or full disk is blamed`(code: Int32) {
        #expect(message(code).contains("disk") == [10, 13].contains(code))
    }

    @Test(
        arguments: [
            (5, 0, "Another program"), (7, 0, "not enough memory"), (18, 0, "too large"),
            (1, ENOSPC, "fault in Postern"),
            (10, ENOSPC, "is full"), (14, EDQUOT, "is full"), (10, EIO, "check the disk"), (10, EFBIG, "A limit"),
            (14, EMFILE, "too many open files. A limit"), (10, ENOMEM, "not enough memory"), (8, 0, "permissions"),
        ] as [(Int32, Int32, String)])
    func `a message names the cause`(code: Int32, systemCode: Int32, words: String) {
        #expect(message(code, systemCode).contains(words))
    }
}
