# Run at 1000 frames a second. Saves the stage as shots/MS.png whenever a frame changes.
extends SceneTree

func _initialize():
	var file = File.new()
	file.open("res://job.json", File.READ)
	var job = parse_json(file.get_as_text())

	var manual = load("res://manual.gd").new()
	root.add_child(manual)
	yield(self, "idle_frame")
	var example = manual.get_child(0)
	if not example.is_playing():
		quit(1)
		return

	var view = Viewport.new()
	view.size = Vector2(job.stage.size * job.names.size(), job.stage.size)
	view.usage = Viewport.USAGE_2D
	view.transparent_bg = true
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(view)
	for name in job.names:
		var sprite = AnimatedSprite.new()
		sprite.frames = example.frames
		sprite.position = Vector2(view.get_child_count() * job.stage.size + job.stage.originX, job.stage.originY)
		sprite.play(name)
		view.add_child(sprite)

	var before = []
	for time in range(1, job.stage.millis + 1):
		yield(VisualServer, "frame_post_draw")
		var state = []
		for sprite in view.get_children():
			state.append(sprite.frames.get_frame(sprite.animation, sprite.frame))
		if state != before:
			view.get_texture().get_data().save_png("res://shots/%d.png" % time)
		before = state
	quit()
