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

    @Test(arguments: [
        ("café.png", "cafe.png"), ("cre\u{300}me.png", "creme.png"), ("Straße Œuf.png", "strasse-oeuf.png"),
        ("My_Loaf.png", "My_Loaf.png"), ("パン.png", "\(key).png"), ("パン 2027.png", "2027-\(key).png"),
    ])
    func `a name is uploaded without its accents`(fileName: String, name: String) {
        #expect(StoredPicture(key: Self.key, type: .png, fileName: fileName).asciiName == name)
    }

    @Test(arguments: ["postern:../postern.db/x.png", "postern:\(key)/../x.png", "postern:\(key)/x.svg", "postern:"])
    func `an address that Postern could not have made is none of its own`(address: String) {
        #expect(StoredPicture(address: address) == nil)
    }
}
