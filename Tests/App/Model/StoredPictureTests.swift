import PosternModel
import Testing

struct StoredPictureTests {
    private static let key = String(repeating: "a1", count: 10)

    @Test(arguments: [
        ("My loaf (1).JPEG", "My-loaf-1.png"), ("../../x.png", "x.png"), ("?.png", "picture.png"), ("パン", "パン.png"),
        (String(repeating: "a", count: 49) + " b.png", String(repeating: "a", count: 49) + ".png"),
    ])
    func `any file's name gives an address that is read back`(fileName: String, name: String) {
        let picture = StoredPicture(key: Self.key, type: .png, fileName: fileName)
        #expect(picture.name == name)
        #expect(StoredPicture(address: picture.address) == picture)
    }

    @Test(arguments: ["postern:../postern.db/x.png", "postern:\(key)/../x.png", "postern:\(key)/x.svg", "postern:"])
    func `an address that Postern could not have made is none of its own`(address: String) {
        #expect(StoredPicture(address: address) == nil)
    }
}
