# Does the steps of playback cases, and prints what is seen after each.
extends SceneTree

const SCENE = preload("res://cases.tscn")

var events = []
var hits = []


func _initialize():
	await process_frame
	var seen = []
	for case in load("res://cases.json").data:
		var hero = new_character()
		var target = new_character()
		target.apply_motion = false
		target.position.y = 5000
		hero.event.connect(func(name): events.append(name))
		hero.hit_landed.connect(func(_target, values): hits.append(values.box))
		seen.append([])
		for step in case.steps:
			if "target" in step and not await place(target, step.target):
				break
			seen[-1].append(perform(hero, step))
		hero.free()
		target.free()
	print(JSON.stringify(seen))
	quit()


func new_character():
	var character = SCENE.instantiate()
	character.process_callback = character.Callback.MANUAL
	root.add_child(character)
	return character


# Time stands in for a seek, so this gives false if the clip ends on the way.
func place(target, wanted):
	# What the hero has deferred must meet the target where it stood.
	await process_frame
	var ended = []
	target.finished.connect(func(clip): ended.append(clip))
	target.position = Vector2(wanted.at[0], wanted.at[1])
	target.flip_h = wanted.get("face_left", false)
	var found = target.play(wanted.play)
	target.restart()
	target.advance(wanted.get("seek", 0) / 1000.0)
	for tick in 2:
		await physics_frame
	return found and not ended


func perform(hero, step):
	events = []
	hits = []
	var before = hero.position
	hero.flip_h = step.get("face_left", hero.flip_h)
	if "direction" in step:
		hero.play_toward(step.play, Vector2(step.direction[0], step.direction[1]))
	elif "facing" in step:
		hero.play_toward(step.play, hero.Clips.FACINGS.get(step.facing, Vector2.ZERO))
	elif "play" in step:
		hero.play(step.play)
	if "restart" in step:
		hero.restart()
	for time in step.get("times", 1 if "advance" in step else 0):
		hero.advance(step.advance / 1000.0)
	return {
		"clip": hero.clip,
		"finished": hero.clip != "" and not hero.is_playing(),
		"spans": hero.spans,
		"events": events,
		"hits": hits,
		"motion": [hero.position.x - before.x, hero.position.y - before.y],
		"boxes": hero.find_children("*", "CollisionShape2D").filter(func(each): return not each.disabled).map(box_of),
		"points": hero.find_children("*", "Marker2D").filter(func(each): return each.visible).map(point_of),
		"held": hero.find_children("*", "Marker2D").filter(func(each): return each.visible).map(held_of),
	}


func box_of(shape):
	var rect = Transform2D().scaled(shape.owner.scale) * shape.transform * shape.shape.get_rect()
	return [shape.get_meta("box"), shape.get_parent().name, rect.position.x, rect.position.y, rect.size.x, rect.size.y]


func point_of(marker):
	var at = marker.position * marker.owner.scale
	return [marker.name, at.x, at.y]


# The angle is how far from upright a child of the marker is drawn.
func held_of(marker):
	var drawn = marker.global_transform
	var angle = rad_to_deg(Vector2.DOWN.angle_to(drawn.y))
	return {"name": marker.name, "angle": angle, "behind": marker.show_behind_parent, "mirrored": drawn.determinant() < 0}
