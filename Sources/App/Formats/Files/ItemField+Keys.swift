import PosternModel

extension ItemField {
    /// The key for the zone of a `When`. It is kept apart so that the time itself stays plain UTC for scripts.
    var zoneKey: String? { type == .when ? key + "Zone" : nil }

    /// Every key under which a file holds a part of the field.
    var writtenKeys: [String] { zoneKey.map { [key, $0] } ?? [key] }
}
